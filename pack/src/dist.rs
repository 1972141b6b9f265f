//! The archive that people download.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{cargo_build, checkout, files_in, notices, target, web};

const PAPERS: [&str; 5] =
    ["README.md", "README.pt-BR.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Take this program, and do not build one
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Take this browser build, and do not make one
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
}

pub fn pack(arguments: Arguments) -> Result<PathBuf> {
    let file_name = format!("arena{EXE_SUFFIX}");
    let site = arguments.web.map_or_else(web::build, Ok)?;
    let program = match arguments.program {
        Some(program) => program,
        None => {
            cargo_build(|cargo| cargo.arg("--release"))?;
            target()?.join("release").join(&file_name)
        }
    };

    let name = format!("arena-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(target()?.join("dist"))?;
    let path = target()?.join(format!("dist/{name}.zip"));
    let mut archive = ZipWriter::new(File::create(&path)?);
    let mut add = |within: &Path, bytes: &[u8], mode| -> Result<()> {
        let options = SimpleFileOptions::default().unix_permissions(mode);
        archive.start_file_from_path(Path::new(&name).join(within), options)?;
        Ok(archive.write_all(bytes)?)
    };
    let read = |file: &Path| fs::read(file).with_context(|| file.display().to_string());

    add(file_name.as_ref(), &read(&program)?, 0o755)?;
    for paper in PAPERS {
        add(paper.as_ref(), &read(&checkout().join(paper))?, 0o644)?;
    }
    add(
        notices::FILE.as_ref(),
        notices::text(&["arena"], notices::THIS_SYSTEM)?.as_bytes(),
        0o644,
    )?;
    let manual = ["docs", "deploy", "examples"].map(|folder| (folder, checkout().join(folder)));
    for (within, folder) in manual.into_iter().chain([("web", site)]) {
        for (file, bytes) in files_in(&folder)? {
            add(&Path::new(within).join(file), &bytes, 0o644)?;
        }
    }
    archive.finish()?;
    Ok(path)
}
