package dev.trefoil.fuzz;

import dev.trefoil.fuzz.age.AgeFileTarget;
import dev.trefoil.fuzz.age.AgeKeyFileTarget;
import dev.trefoil.fuzz.age.AgeSyntaxTarget;
import dev.trefoil.fuzz.age.Bech32Target;
import dev.trefoil.fuzz.harness.Target;
import dev.trefoil.fuzz.keys.DerTarget;
import dev.trefoil.fuzz.keys.KeyFileTarget;
import dev.trefoil.fuzz.keys.ProviderTarget;
import dev.trefoil.fuzz.keys.Rfc8410Target;
import dev.trefoil.fuzz.keys.SerializedCurveTarget;
import dev.trefoil.fuzz.keys.SerializedKeyTarget;
import dev.trefoil.fuzz.keys.UserKeysTarget;
import dev.trefoil.fuzz.keys.WrappedKeyTarget;
import dev.trefoil.fuzz.records.BindingTarget;
import dev.trefoil.fuzz.records.ClientFramesTarget;
import dev.trefoil.fuzz.records.HomeFileTarget;
import dev.trefoil.fuzz.records.ServerFramesTarget;
import dev.trefoil.fuzz.records.StatementTarget;
import dev.trefoil.fuzz.records.StatementTextTarget;
import dev.trefoil.fuzz.schemes.Bip340Target;
import dev.trefoil.fuzz.schemes.Ed25519Target;
import dev.trefoil.fuzz.schemes.ElGamalTarget;
import dev.trefoil.fuzz.schemes.HpkeTarget;
import dev.trefoil.fuzz.schemes.LabEnvelopeTarget;
import dev.trefoil.fuzz.schemes.PointTarget;
import dev.trefoil.fuzz.schemes.SignatureFileTarget;
import dev.trefoil.fuzz.schemes.SignatureTarget;
import dev.trefoil.fuzz.schemes.X25519Target;
import dev.trefoil.fuzz.text.ExportNameTarget;
import dev.trefoil.fuzz.text.FormulaTarget;
import dev.trefoil.fuzz.text.InvitationTarget;
import dev.trefoil.fuzz.text.ResultsCsvTarget;
import dev.trefoil.fuzz.text.SavedTextTarget;
import dev.trefoil.fuzz.text.TypedValueTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every fuzz target. An input's first byte is its target's position here, so add at the end. */
enum Catalogue {
  PLANTED(Integer.MAX_VALUE, Size.AS_IT_IS, folder -> new PlantedFault()),
  DER(4000, Size.AS_IT_IS, folder -> new DerTarget()),
  SAVED_TEXT(1000, Size.STRETCHED, folder -> new SavedTextTarget()),
  KEY_FILE(1200, Size.STRETCHED, folder -> new KeyFileTarget()),
  WRAPPED_KEY(600, Size.AS_IT_IS, folder -> new WrappedKeyTarget()),
  PROVIDER(2000, Size.AS_IT_IS, folder -> new ProviderTarget()),
  SERIALIZED_KEY(1500, Size.AS_IT_IS, folder -> new SerializedKeyTarget()),
  SERIALIZED_CURVE(600, Size.AS_IT_IS, folder -> new SerializedCurveTarget()),
  POINT(600, Size.AS_IT_IS, folder -> new PointTarget()),
  SIGNATURE(300, Size.AS_IT_IS, folder -> new SignatureTarget()),
  SIGNATURE_FILE(800, Size.STRETCHED, folder -> new SignatureFileTarget()),
  HPKE(400, Size.AS_IT_IS, folder -> new HpkeTarget()),
  ELGAMAL(500, Size.AS_IT_IS, folder -> new ElGamalTarget()),
  AGE_SYNTAX(2500, Size.STRETCHED, folder -> new AgeSyntaxTarget()),
  AGE_FILE(800, Size.AS_IT_IS, folder -> new AgeFileTarget()),
  AGE_KEY_FILE(400, Size.STRETCHED, folder -> new AgeKeyFileTarget()),
  BECH32(500, Size.AS_IT_IS, folder -> new Bech32Target()),
  INVITATION(2500, Size.STRETCHED, folder -> new InvitationTarget()),
  TYPED_VALUE(1000, Size.STRETCHED, folder -> new TypedValueTarget()),
  EXPORT_NAME(1000, Size.AS_IT_IS, folder -> new ExportNameTarget()),
  STATEMENT(500, Size.AS_IT_IS, folder -> new StatementTarget()),
  STATEMENT_TEXT(800, Size.STRETCHED, folder -> new StatementTextTarget()),
  BINDING(200, Size.AS_IT_IS, folder -> new BindingTarget()),
  SERVER_FRAMES(300, Size.AS_IT_IS, ServerFramesTarget::new),
  CLIENT_FRAMES(200, Size.AS_IT_IS, ClientFramesTarget::new),
  HOME_FILE(500, Size.AS_IT_IS, HomeFileTarget::new),
  FORMULA(400, Size.STRETCHED, FormulaTarget::new),
  RESULTS_CSV(300, Size.STRETCHED, ResultsCsvTarget::new),
  LAB_ENVELOPE(15, Size.AS_IT_IS, folder -> new LabEnvelopeTarget()),
  USER_KEYS(500, Size.STRETCHED, folder -> new UserKeysTarget()),
  RFC8410(600, Size.AS_IT_IS, folder -> new Rfc8410Target()),
  ED25519(150, Size.AS_IT_IS, folder -> new Ed25519Target()),
  X25519(150, Size.AS_IT_IS, folder -> new X25519Target()),
  BIP340(60, Size.AS_IT_IS, folder -> new Bip340Target());

  /** Whether some inputs are also tried at a large size. Length fields would just refuse them. */
  enum Size {
    AS_IT_IS,
    STRETCHED
  }

  /** Makes a target, which may keep files in a new folder. */
  interface Maker {
    Target make(Path folder) throws Exception;
  }

  /** The most inputs that it gets in the short run. */
  final int shortRuns;

  final Size size;
  final Maker maker;

  Catalogue(int shortRuns, Size size, Maker maker) {
    this.shortRuns = shortRuns;
    this.size = size;
    this.maker = maker;
  }

  /** Returns all but the planted fault. */
  static List<Catalogue> parsers() {
    return Stream.of(values()).filter(entry -> entry != PLANTED).toList();
  }

  static Catalogue named(String name) {
    return Stream.of(values())
        .filter(entry -> entry.toString().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("choose a target of " + parsers()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
