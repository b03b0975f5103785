package dev.trefoil.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StagedFileTest {
  private static final byte[] NEW = {'n', 'e', 'w'};

  @TempDir Path folder;

  @Test
  void theFolderIsSyncedOnceItHoldsTheFileAndNoDraft() throws IOException {
    List<String> synced = new ArrayList<>();
    Disk disk =
        new Disk() {
          @Override
          public void syncFolder(Path changed) {
            synced.addAll(List.of(changed.toFile().list()));
          }
        };
    try (StagedFile staged = StagedFile.beside(disk, folder.resolve("file"), false, false)) {
      staged.commit();
    }
    assertThat(synced).containsExactly("file");
  }

  @Test
  void aNameThatIsTakenMeanwhileIsNotOverwritten() throws IOException {
    Path file = folder.resolve("file");
    try (StagedFile staged = StagedFile.beside(Disk.SYSTEM, file, false, false)) {
      staged.stream().write(NEW);
      Files.writeString(file, "other");
      assertThatThrownBy(staged::commit).isInstanceOf(FileAlreadyExistsException.class);
    }
    assertThat(file).hasContent("other");
    assertThat(folder.toFile().list()).containsExactly("file");
  }

  @Test
  void onlyASecretFileIsNarrowedToItsOwner() throws IOException {
    Path secret = StagedFile.write(folder.resolve("secret"), NEW, true);
    Path usual = StagedFile.write(folder.resolve("usual"), NEW, false);
    assertThat(Files.getPosixFilePermissions(secret))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(Files.getPosixFilePermissions(usual))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("plain"))));
  }

  @Test
  void aFolderThatCannotBeReadStillTakesAFile() throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("-wx------"));
    assertThat(StagedFile.write(folder.resolve("file"), NEW, true)).hasContent("new");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void aFileSystemWithoutLinksOrSyncsTakesAFile() throws IOException {
    Map<String, String> options = Map.of("create", "true", "enablePosixFileAttributes", "true");
    try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), options)) {
      assertThat(Files.readAllBytes(StagedFile.write(zip.getPath("key"), NEW, true)))
          .isEqualTo(NEW);
    }
  }

  @Test
  void aRefusalNamesTheFileAndNotItsDraft() throws IOException {
    Path under = Files.createFile(folder.resolve("plain")).resolve("file");
    assertThatThrownBy(() -> StagedFile.write(under, NEW, true))
        .hasMessageStartingWith(under + ":");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFullDiskIsReportedWithTheFilesName(boolean onlyAtSync, @TempDir Path place)
      throws IOException {
    Disk full =
        new Disk() {
          @Override
          public Sink create(Path file, boolean secret) {
            return new Sink() {
              @Override
              public void write(byte[] bytes, int offset, int length) throws IOException {
                if (!onlyAtSync) {
                  sync();
                }
              }

              @Override
              public void sync() throws IOException {
                throw new IOException("No space left on device");
              }

              @Override
              public void close() {}
            };
          }
        };
    Path name = place.resolve("out");
    try (StagedFile staged = StagedFile.beside(full, name, false, false)) {
      assertThatThrownBy(
              () -> {
                staged.stream().write(1);
                staged.commit();
              })
          .hasMessage(name + ": No space left on device");
    }
  }
}
