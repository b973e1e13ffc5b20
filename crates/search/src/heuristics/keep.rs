/// `Vec::retain` with no branch on the test, which the processor would guess wrong half the time.
#[inline(always)]
pub fn keep<T: Copy>(items: &mut Vec<T>, mut test: impl FnMut(&T) -> bool) {
    let (all, mut kept) = (items.as_mut_slice(), 0);
    for index in 0..all.len() {
        let passes = test(&all[index]);
        all[kept] = all[index];
        kept += usize::from(passes);
    }
    items.truncate(kept);
}
