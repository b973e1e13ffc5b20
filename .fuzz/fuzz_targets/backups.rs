//! An import only adds, adds nothing the second time, and leaves a device that can be exported.

#![no_main]

use std::sync::LazyLock;

use eight_puzzle::internal::records::Records;
use eight_puzzle::internal::{Game, Lessons, Real, Record, Stored, export, import};

#[derive(Clone, Default)]
struct Device {
    records: Records,
    stored: Stored,
}

static USED: LazyLock<Device> = LazyLock::new(|| {
    let mut device = Device::default();
    device.import(include_str!("../../tests/stored/backup-v1.json")).unwrap();
    device.stored.lessons = Some(include_str!("../../tests/stored/lessons-v1.txt").to_owned());
    device
});

impl Device {
    /// As the page does. Returns how many games and bests were news.
    fn import(&mut self, text: &str) -> Option<usize> {
        let added = import(text, &self.records, &self.stored).ok()?;
        let (news, ours, theirs) =
            (added.new_games + added.bests.len(), &mut self.stored, added.stored);
        self.records.merge(Record::load_all(&added.records).unwrap());
        self.records.bests.extend(added.bests);
        if let Some(other) = theirs.game {
            let mut game = ours.game.as_ref().map_or(Ok(Game::default()), |text| Game::load(text));
            game.as_mut().unwrap().import(Game::load(&other).unwrap());
            ours.game = Some(game.unwrap().save());
        }
        ours.real = theirs.real.or(ours.real.take());
        ours.lessons = theirs.lessons.or(ours.lessons.take());
        ours.learn = theirs.learn.or(ours.learn.take());
        ours.picture = theirs.picture.or(ours.picture.take());
        ours.photos.extend(theirs.photos);
        ours.settings.extend(theirs.settings);
        Some(news)
    }

    fn check_it_opens(&self) {
        self.stored.game.iter().for_each(|text| _ = Game::load(text).unwrap().view());
        self.stored.real.iter().for_each(|text| _ = Real::load(text).unwrap().view());
        self.stored.lessons.iter().for_each(|text| _ = Lessons::load(text).unwrap().view());
        self.records.groups().into_iter().for_each(|group| _ = self.records.summary(group));
    }

    fn check_it_has_all_of(&self, before: &Self) {
        assert!(before.records.games().iter().all(|game| !self.records.lacks(game)));
        for (name, best) in &before.records.bests {
            assert!(self.records.bests[name].moves <= best.moves);
        }
        for (name, value) in &before.stored.settings {
            assert_eq!(&self.stored.settings[name], value);
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for before in [&Device::default(), &USED] {
        let mut device = before.clone();
        if device.import(text).is_none() {
            return;
        }
        device.check_it_opens();
        device.check_it_has_all_of(before);
        assert_eq!(device.import(text), Some(0));

        let mut next = Device::default();
        next.import(&export(&device.records, device.stored.clone())).unwrap();
        next.check_it_has_all_of(&device);
    }
});
