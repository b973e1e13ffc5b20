//! An import only adds, adds nothing the second time, and leaves a store that can be exported.

#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;
use store::backup;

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

fn check_it_has_all_of(store: &Store, before: &Store) {
    for (name, text) in before {
        let [was, is]: [Value; 2] = [text, &store[name]].map(|text| text.parse().unwrap());
        if name.starts_with("best/") {
            for figure in ["moves", "milliseconds"].into_iter().filter(|it| was[it].is_u64()) {
                assert!(is[figure].as_u64().unwrap() <= was[figure].as_u64().unwrap());
            }
        }
        if name == "settings" {
            assert!(was.as_object().unwrap().iter().all(|(name, value)| &is[name] == value));
        }
    }
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    for before in [&Store::new(), &USED] {
        let mut store = before.clone();
        if import(&mut store, file).is_none() {
            return;
        }
        check_it_has_all_of(&store, before);
        let once = store.clone();
        import(&mut store, file);
        assert_eq!(store, once);

        let mut next = Store::new();
        import(&mut next, &export(&store)).unwrap();
        assert!(next.keys().eq(store.keys()));
        check_it_has_all_of(&next, &store);
    }
});
