package dev.trefoil.provider;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureSpi;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.NamedParameterSpec;
import java.util.Optional;

/** Stands for a hardware module, whose keys reveal nothing. */
@SuppressWarnings({"serial", "deprecation"})
public final class MockToken extends Provider {
  static final String NAME = "Token";
  static final byte[] SIGNATURE = {4, 2};

  MockToken() {
    super(NAME, "1", "A hardware module");
    put("Signature.Ed25519", Engine.class.getName());
  }

  static final class Handle implements EdECPrivateKey {
    @Override
    public Optional<byte[]> getBytes() {
      return Optional.empty();
    }

    @Override
    public NamedParameterSpec getParams() {
      return NamedParameterSpec.ED25519;
    }

    @Override
    public String getAlgorithm() {
      return "EdDSA";
    }

    @Override
    public String getFormat() {
      return null;
    }

    @Override
    public byte[] getEncoded() {
      return null;
    }
  }

  /** JCA makes it by reflection. */
  public static final class Engine extends SignatureSpi {
    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
      if (!(key instanceof Handle)) {
        throw new InvalidKeyException();
      }
    }

    @Override
    protected byte[] engineSign() {
      return SIGNATURE;
    }

    @Override
    protected void engineInitVerify(PublicKey key) {}

    @Override
    protected void engineUpdate(byte value) {}

    @Override
    protected void engineUpdate(byte[] bytes, int offset, int length) {}

    @Override
    protected boolean engineVerify(byte[] signature) {
      return false;
    }

    @Override
    protected void engineSetParameter(String name, Object value) {}

    @Override
    protected Object engineGetParameter(String name) {
      return null;
    }
  }
}
