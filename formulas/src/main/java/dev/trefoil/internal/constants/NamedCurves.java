package dev.trefoil.internal.constants;

import static dev.trefoil.internal.constants.CurveConstants.Backing.GENERATED;
import static dev.trefoil.internal.constants.CurveConstants.Backing.TOY;
import static dev.trefoil.internal.constants.CurveConstants.Backing.TWIN;

import java.util.List;

/**
 * Every named curve, one entry each. The standard ones are those of SEC 2, FIPS 186 and RFC 5639.
 * dik384 and dik512 are no standard: each takes the largest prime p ≡ 7 mod 12 below 2^k for which
 * the order of y² = x³ + 6(x + 1)² is a prime below p.
 */
public final class NamedCurves {
  private static final boolean DIK = true;
  private static final boolean WEIERSTRASS = false;

  /** The curves, in the order in which they are offered. All have cofactor 1. */
  public static final List<CurveConstants> ALL =
      List.of(
          new CurveConstants(
              "dik256k1",
              "1.3.132.0.10",
              DIK,
              TWIN,
              "fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f 2 0 2aadeaa5aae768e40da90f6ba9b76baef3a165e934e60dbc39465b42b876b358 ab539f6ad567d25cbeee14a096f4f074e3f9f8c360b4739c535e62e87c226e40 fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141"),
          new CurveConstants(
              "dik384",
              "",
              DIK,
              GENERATED,
              "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa8727 2 0 1 5 fffffffffffffffffffffffffffffffffffffffffffffffeee52f81f048b71032681689c6ae3e61b241687df60dd6ebf"),
          new CurveConstants(
              "dik512",
              "",
              DIK,
              GENERATED,
              "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe075a7 2 0 1 5 fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1a960a35b981f8667a8314af056f8b64407d0ec1749b08c92c2983d00177e195"),
          new CurveConstants(
              "secp256k1|P-256K|ansiX9p256k1",
              "1.3.132.0.10",
              WEIERSTRASS,
              GENERATED,
              "fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f 0 7 79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798 483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8 fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141"),
          new CurveConstants(
              "P-256|secp256r1|prime256v1|NIST P-256|X9.62 prime256v1|nistp256",
              "1.2.840.10045.3.1.7",
              WEIERSTRASS,
              GENERATED,
              "ffffffff00000001000000000000000000000000ffffffffffffffffffffffff -3 5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b 6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296 4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5 ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551"),
          new CurveConstants(
              "P-384|secp384r1|NIST P-384|nistp384",
              "1.3.132.0.34",
              WEIERSTRASS,
              GENERATED,
              "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff -3 b3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7 3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973"),
          new CurveConstants(
              "P-521|secp521r1|NIST P-521|nistp521",
              "1.3.132.0.35",
              WEIERSTRASS,
              GENERATED,
              "1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff -3 51953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00 c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66 11839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e662c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650 1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409"),
          new CurveConstants(
              "brainpoolP256r1",
              "1.3.36.3.3.2.8.1.1.7",
              WEIERSTRASS,
              GENERATED,
              "a9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377 7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9 26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6 8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262 547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997 a9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7"),
          new CurveConstants(
              "brainpoolP384r1",
              "1.3.36.3.3.2.8.1.1.11",
              WEIERSTRASS,
              GENERATED,
              "8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b412b1da197fb71123acd3a729901d1a71874700133107ec53 7bc382c63d8c150c3c72080ace05afa0c2bea28e4fb22787139165efba91f90f8aa5814a503ad4eb04a8c7dd22ce2826 4a8c7dd22ce28268b39b55416f0447c2fb77de107dcd2a62e880ea53eeb62d57cb4390295dbc9943ab78696fa504c11 1d1c64f068cf45ffa2a63a81b7c13f6b8847a3e77ef14fe3db7fcafe0cbd10e8e826e03436d646aaef87b2e247d4af1e 8abe1d7520f9c2a45cb1eb8e95cfd55262b70b29feec5864e19c054ff99129280e4646217791811142820341263c5315 8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b31f166e6cac0425a7cf3ab6af6b7fc3103b883202e9046565"),
          new CurveConstants(
              "brainpoolP512r1",
              "1.3.36.3.3.2.8.1.1.13",
              WEIERSTRASS,
              GENERATED,
              "aadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca703308717d4d9b009bc66842aecda12ae6a380e62881ff2f2d82c68528aa6056583a48f3 7830a3318b603b89e2327145ac234cc594cbdd8d3df91610a83441caea9863bc2ded5d5aa8253aa10a2ef1c98b9ac8b57f1117a72bf2c7b9e7c1ac4d77fc94ca 3df91610a83441caea9863bc2ded5d5aa8253aa10a2ef1c98b9ac8b57f1117a72bf2c7b9e7c1ac4d77fc94cadc083e67984050b75ebae5dd2809bd638016f723 81aee4bdd82ed9645a21322e9c4c6a9385ed9f70b5d916c1b43b62eef4d0098eff3b1f78e2d0d48d50d1687b93b97d5f7c6d5047406a5e688b352209bcb9f822 7dde385d566332ecc0eabfa9cf7822fdf209f70024a57b1aa000c55b881f8111b2dcde494a5f485e5bca4bd88a2763aed1ca2b2fa8f0540678cd1e0f3ad80892 aadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca70330870553e5c414ca92619418661197fac10471db1d381085ddaddb58796829ca90069"),
          new CurveConstants(
              "P-192|secp192r1|prime192v1|NIST P-192|X9.62 prime192v1|nistp192",
              "1.2.840.10045.3.1.1",
              WEIERSTRASS,
              GENERATED,
              "fffffffffffffffffffffffffffffffeffffffffffffffff -3 64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1 188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012 7192b95ffc8da78631011ed6b24cdd573f977a11e794811 ffffffffffffffffffffffff99def836146bc9b1b4d22831"),
          new CurveConstants(
              "P-224|secp224r1|NIST P-224|nistp224",
              "1.3.132.0.33",
              WEIERSTRASS,
              GENERATED,
              "ffffffffffffffffffffffffffffffff000000000000000000000001 -3 b4050a850c04b3abf54132565044b0b7d7bfd8ba270b39432355ffb4 b70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21 bd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34 ffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3d"),
          new CurveConstants("toy103", "", DIK, TOY, "67 9 0 4 b 61"),
          new CurveConstants("toy199", "", DIK, TOY, "c7 5 0 1 55 c1"),
          new CurveConstants("toy40351", "", DIK, TOY, "9d9f 5 0 5 13ae 9cfd"));

  /** The curve that dik256k1 is in another form. */
  public static final String TWIN_NAME = "secp256k1";

  /** The least root c of 7c⁶ = −2, which takes (x, y) on secp256k1 to (c²x − 2, c³y). */
  public static final String TWIN_SCALE =
      "03579ce3593548cb5c7251800b0145818424afb641454c6b89da767174a627fc";

  private NamedCurves() {}
}
