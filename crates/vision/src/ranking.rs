//! Puts things in order of a score. Each kind of thing would cost the module a sorter of its own,
//! so only their places are sorted.

/// The lowest cost first. Equal ones keep their order.
pub fn ranked<T: Clone>(things: &[T], cost: impl Fn(&T) -> f32) -> Vec<T> {
    let places = in_order(things.iter().map(cost).collect());
    places.into_iter().map(|place| things[place].clone()).collect()
}

#[inline(never)]
fn in_order(costs: Vec<f32>) -> Vec<usize> {
    let mut places: Vec<usize> = (0..costs.len()).collect();
    places.sort_by(|&one, &other| costs[one].total_cmp(&costs[other]));
    places
}
