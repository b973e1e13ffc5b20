//! Shares a beam's batches among cores. Their threads last for several layers, since starting one
//! takes as long as a few batches do.

use std::sync::RwLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

use super::{Beam, Outcome, Share};
use crate::algorithms::Counts;
use crate::algorithms::cores::together;

/// One core makes one batch, and several make many. Whichever ends a layer goes on to the next.
pub fn take_turn(beam: &mut Beam, cores: usize, too_long: usize, counts: &mut Counts) -> Outcome {
    let (beam, layers, is_over) = (RwLock::new(beam), AtomicUsize::new(0), AtomicBool::new(false));
    let mut crew = Vec::from_iter((0..cores).map(|core| (core, Counts::default(), None)));
    together(&mut crew, |(core, counts, outcome)| {
        let shared = beam.read().expect("no core panics");
        if is_over.load(SeqCst) {
            return false;
        }
        let (layer, share) = (layers.load(SeqCst), shared.make_batch(*core, too_long, counts));
        drop(shared);
        match share {
            Share::Made => {}
            Share::MadeLast => {
                let mut beam = beam.write().expect("no core panics");
                *outcome = beam.go_deeper();
                is_over.store(outcome.is_some() || beam.ending(too_long).is_some(), SeqCst);
                layers.fetch_add(1, SeqCst);
            }
            // The wait is for part of one batch, and far shorter than a sleep would be.
            Share::NoneLeft => {
                while layers.load(SeqCst) == layer {
                    thread::yield_now();
                }
            }
        }
        true
    });
    crew.iter().for_each(|(_, own, _)| counts.add(own));
    crew.into_iter().find_map(|(.., outcome)| outcome).unwrap_or(Outcome::Paused)
}
