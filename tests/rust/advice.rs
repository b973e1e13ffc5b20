use board::advice::Unsolvable;
use eight_puzzle::{Board, Goal};
use proptest::prelude::*;

use crate::support::{any_board, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_advised_swap_makes_a_board_solvable(start in any_board()) {
        let advice = Unsolvable::of(&start, &Goal::Ordered.board(start.size()).unwrap());
        prop_assert_eq!(advice.is_none(), start.is_solvable(&Goal::Ordered));
        if let Some(advice) = advice {
            let [one, other] = advice.swap;
            let swap = |&tile: &u8| if tile == one { other } else if tile == other { one } else { tile };
            let tiles: Vec<String> = start.tiles().iter().map(|tile| swap(tile).to_string()).collect();
            let swapped: Board = format!("{}:{}", start.size(), tiles.join(" ")).parse().unwrap();
            prop_assert!(swapped.is_solvable(&Goal::Ordered));
            prop_assert_ne!((advice.inversions + advice.blank_row.unwrap_or(0)) % 2 == 0, advice.needs_even);
            prop_assert!(advice.other_goal.is_none_or(|goal| start.is_solvable(&goal)));
        }
    }
}
