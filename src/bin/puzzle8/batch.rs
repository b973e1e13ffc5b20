//! Works through many boards on many threads, and prints the answers in order.

use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use board::message::plural;
use indicatif::ProgressBar;
use search::algorithms::cores::Cores;

use crate::cache::CORES;
use crate::interrupt::{self, Owed};
use crate::output::{Printed, Status, complain, note};
use crate::stdout::{self, print};

/// How far the work may run ahead of a slow board. It is what keeps memory flat.
const AHEAD: usize = 256;

pub struct Batch<'a> {
    pub threads: Option<u16>,
    /// Printed first. Only CSV has one.
    pub heading: &'a str,
    pub progress: ProgressBar,
}

impl Batch<'_> {
    pub fn run<Item: Send + 'static>(
        self,
        items: impl Iterator<Item = Item> + Send + 'static,
        work: impl Fn(Item) -> Printed + Send + Sync + 'static,
    ) -> anyhow::Result<Status> {
        let cores = Cores::all().limit();
        let threads = self.threads.map_or(cores, usize::from);
        // More threads than cores would only slow one board down.
        CORES.limit_to(threads.min(cores));
        // After Ctrl-C, boards that weren't begun are left.
        let work = move |(item, owed): (Item, Owed)| {
            ((!interrupt::is_requested()).then(|| work(item)), owed)
        };
        let items = items.map(|item| (item, Owed::new()));
        let status = if threads == 1 {
            self.print_all(items.map(work))
        } else {
            self.print_all(in_parallel(items, threads, work))
        };
        self.progress.finish_and_clear();
        status
    }

    fn print_all(
        &self,
        answers: impl Iterator<Item = (Option<Printed>, Owed)>,
    ) -> anyhow::Result<Status> {
        print(&self.progress, self.heading)?;
        let (mut worst, mut count, mut read) = (Status::Success, 0, 0);
        let (mut failed, mut first_error) = (0, None);
        for (answer, _owed) in answers {
            let Some(Printed { text, preface, status, error }) = answer else {
                self.progress.finish_and_clear();
                complain("interrupted: the remaining boards were left");
                return stdout::spare_old_file(true).map(|()| worst.max(Status::Unsolved));
            };
            // An error in a file or a row of CSV would go unseen.
            let is_unseen = text.is_ok() && error.is_some();
            print(&self.progress, &preface)?;
            match text {
                Ok(text) => print(&self.progress, &text)?,
                Err(message) => self.progress.suspend(|| complain(&message)),
            }
            (worst, first_error) = (worst.max(status), first_error.or(error.filter(|_| is_unseen)));
            (count, failed) = (count + 1, failed + usize::from(is_unseen));
            read += usize::from(status != Status::Unreadable);
            self.progress.inc(1);
        }
        self.progress.finish_and_clear();
        if let Some(error) =
            first_error.filter(|_| stdout::is_diverted() || !self.heading.is_empty())
        {
            note(&format!("{failed} of {} failed. The first is {error}", plural(count, "row")));
        }
        if read == 0 {
            stdout::spare_old_file(false)?;
        }
        Ok(worst)
    }
}

/// Like `map`. Each item gets a channel for its answer, and those are queued in the items' order.
fn in_parallel<Item: Send + 'static, Answer: Send + 'static>(
    items: impl Iterator<Item = Item> + Send + 'static,
    threads: usize,
    work: impl Fn(Item) -> Answer + Send + Sync + 'static,
) -> impl Iterator<Item = Answer> {
    let (queue, answers) = mpsc::sync_channel(AHEAD.max(threads));
    let shared = Arc::new((Mutex::new((items.fuse(), queue)), work));
    for _ in 0..threads {
        let shared = shared.clone();
        thread::spawn(move || {
            let (source, work) = &*shared;
            let take = || {
                let (items, queue) = &mut *source.lock().ok()?;
                let (item, (reply, answer)) = (items.next()?, mpsc::sync_channel(1));
                queue.send(answer).ok().map(|()| (item, reply))
            };
            while take().is_some_and(|(item, reply)| reply.send(work(item)).is_ok()) {}
        });
    }
    answers.into_iter().map(|answer| answer.recv().expect("a solver thread stopped"))
}
