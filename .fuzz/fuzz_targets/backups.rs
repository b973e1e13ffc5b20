//! An import only adds, adds nothing the second time, and leaves a store that can be exported.

#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use eight_puzzle::internal::backup;

type Store = BTreeMap<String, String>;

static USED: LazyLock<Store> = LazyLock::new(|| {
    let mut store = Store::new();
    import(&mut store, include_str!("../../tests/stored/backup-v1.json")).unwrap();
    import(&mut store, include_str!("../../tests/stored/backup-v2.json")).unwrap();
    store
});

/// As the page does.
fn import(store: &mut Store, file: &str) -> Option<()> {
    let mut incoming = backup::open(file).ok()?;
    loop {
        let stored: Vec<_> =
            incoming.next_names().iter().map(|name| store.get(name).cloned()).collect();
        if stored.is_empty() {
            return Some(());
        }
        store.extend(incoming.weigh(&stored).into_iter().map(|change| (change.name, change.text)));
    }
}

fn export(store: &Store) -> String {
    let [opening, between, closing] = backup::frame();
    let lines = store.iter().map(|(name, text)| backup::line(name, text).unwrap().unwrap());
    opening + &Vec::from_iter(lines).join(&between) + &closing
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    for before in [&Store::new(), &USED] {
        let mut store = before.clone();
        if import(&mut store, file).is_none() {
            return;
        }
        let once = store.clone();
        import(&mut store, file);
        assert_eq!(store, once);

        let mut next = Store::new();
        import(&mut next, &export(&store)).unwrap();
        assert!(next.keys().eq(store.keys()));
    }
});
