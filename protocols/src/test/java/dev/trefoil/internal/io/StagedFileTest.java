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
}
