//! Writes the files that users keep.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use temp_file::TempFileBuilder;

/// Replaces `path` in one step, so that a reader or a crash never meets half a file.
pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Through a symbolic link, the file that it names is replaced.
    let target = fs::canonicalize(path);
    let path = target.as_deref().unwrap_or(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let temporary = TempFileBuilder::new().in_dir(folder).prefix(".tmp").build()?;
    let mut file = File::create(temporary.path())?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    drop(file);
    fs::rename(temporary.path(), path)?;
    temporary.leak();
    Ok(())
}
