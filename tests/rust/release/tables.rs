//! Pattern tables of version 1. They are too large to store, so their lengths and checksums, generated
//! by release 1.0, show that the files under test are the ones that it wrote.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::program::run;

#[test]
fn a_version_1_table_is_taken_from_the_cache() {
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let fifteen = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";
    for (board, name, length, checksum) in [
        ("3 4 11 7/2 0 8 5/10 6 1 9", "3x4-11-3f.v1.pdb", 195_852, 0x6dc1_62b7_u32),
        (fifteen, "4x4-15-77.v1.pdb", 1_480_332, 0xea26_a94e),
        (fifteen, "4x4-15-7700.v1.pdb", 1_480_332, 0x99c6_2e99),
    ] {
        let cache = tempfile::tempdir().unwrap();
        let path = cache.path().join("eight-puzzle").join(name);
        let solve = || {
            let args = ["solve", board, "--heuristic", "pattern-db", "--json"];
            let (status, out) = run(&args, "", cache.path());
            assert_eq!(status, 0, "{name}");
            out.split_once("seconds").unwrap().0.to_owned()
        };
        let first = solve();
        let mut table = fs::read(&path).expect(name);
        assert_eq!(table.len(), length, "{name}");
        let (bits, trailer) = table.split_at(length - 12);
        assert_eq!(trailer, [*b"8PDB", 1u32.to_le_bytes(), checksum.to_le_bytes()].concat());
        assert_eq!(crc32fast::hash(&[name.as_bytes(), bits].concat()), checksum, "{name}");

        File::options().write(true).open(&path).unwrap().set_modified(long_ago).unwrap();
        assert_eq!(solve(), first, "{name}");
        assert_eq!(path.metadata().unwrap().modified().unwrap(), long_ago, "{name} was rebuilt");

        // A file that was merely passed over would be untouched too, but it wouldn't be mended.
        table[0] ^= 1;
        fs::write(&path, &table).unwrap();
        solve();
        table[0] ^= 1;
        assert!(fs::read(&path).unwrap() == table, "{name} wasn't read");
    }
}
