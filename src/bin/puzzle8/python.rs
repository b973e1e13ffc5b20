//! Runs the probe with the machine's Python.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use grading::PROBE;
use grading::plan::PROGRAM_SECONDS;
use grading::record::{Ending, MAX_RECORD};
use wait_timeout::ChildExt;

pub struct Python(OsString);

impl Python {
    /// The one that is named, or else the first of the usual names that is Python 3.8 or later.
    pub fn find(named: Option<OsString>) -> Result<Self> {
        let names = named.map_or(["python3", "python", "py"].map(Into::into).into(), |it| vec![it]);
        // A version manager's shim is slow to start, and chooses by the folder that it is run in.
        let ask = "import sys; assert sys.version_info >= (3, 8); print(sys.executable, end='')";
        let path = |name: &OsString| {
            let answer = Command::new(name).args(["-X", "utf8", "-c", ask]).output().ok()?;
            String::from_utf8(answer.stdout).ok().filter(|path| !path.is_empty())
        };
        let found = names.iter().find_map(path).map(|path| Self(path.into()));
        found.context("no Python 3.8 or later was found: name one with --python")
    }

    /// Runs one program in an empty folder. The record goes to a file, as a pipe would stay open for
    /// as long as anything that the program had started.
    pub fn probe(&self, plan: &str) -> Result<(String, Ending)> {
        let (folder, mut input, mut output) =
            (tempfile::tempdir()?, tempfile::tempfile()?, tempfile::tempfile()?);
        input.write_all(plan.as_bytes())?;
        input.rewind()?;
        let mut child = Command::new(&self.0)
            .args(["-B", "-X", "utf8", "-c", PROBE])
            // A program that goes through a set of words then does so in the same order each time.
            .env("PYTHONHASHSEED", "0")
            .current_dir(&folder)
            .stdin(input)
            .stdout(output.try_clone()?)
            .stderr(Stdio::null())
            .spawn()
            .context("can't start Python")?;
        let ended = child.wait_timeout(Duration::from_secs(PROGRAM_SECONDS.into()))?;
        if ended.is_none() {
            child.kill()?;
            child.wait()?;
        }
        let mut bytes = Vec::new();
        output.rewind()?;
        output.take(MAX_RECORD as u64).read_to_end(&mut bytes)?;
        let ending = if ended.is_some() { Ending::Finished } else { Ending::OutOfTime };
        Ok((String::from_utf8_lossy(&bytes).into_owned(), ending))
    }
}
