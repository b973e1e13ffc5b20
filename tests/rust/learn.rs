use classroom::explorer::{Exploration, Explorer, Fate};
use classroom::study::{Sample, Study};
use classroom::ties::ties;
use eight_puzzle::Direction::{Down, Left, Right};
use eight_puzzle::{Algorithm, Cost, Goal, Heuristic, SolveOptions, Ties, solve};
use game::review::{PlayedGame, Review};
use solver::catalogue::ALGORITHMS;
use solver::job::Job;
use solver::recipe::Recipe;
use solver::search_job::effective_branching;

use crate::support::{board, random, replay, size, tools};

fn explore(text: &str, recipe: Recipe) -> Explorer {
    let exploration =
        Exploration { board: board(text), goal: Goal::Ordered, recipe, follow: Vec::new() };
    let mut explorer = Explorer::start(exploration, &tools()).unwrap();
    explorer.work(|_| false).unwrap();
    explorer
}

#[test]
fn the_explorer_shows_the_search_that_the_solver_runs() {
    let usual = Recipe { heuristic: Some(Heuristic::Misplaced), ..Recipe::default() };
    let unusual = Recipe {
        heuristic: Some(Heuristic::Euclidean),
        weight: Some(1.5),
        beam_width: Some(4),
        depth_limit: Some(15),
        order: "RULD".parse().ok(),
        ties: Some(Ties::Lifo),
        cost: Some(Cost::Tile),
        ..usual
    };
    let by_board = Recipe { ties: Some(Ties::Board), ..usual.clone() };
    for entry in ALGORITHMS {
        for (text, rules) in
            [("813402765", &usual), ("135482706", &unusual), ("813402765", &by_board)]
        {
            let recipe = rules.for_algorithm(entry.algorithm);
            let explorer = explore(text, recipe.clone());
            let solution =
                solve(&board(text), &SolveOptions::default().recipe(recipe.clone())).unwrap();
            let end = explorer.moment(usize::MAX, 0);
            let g = if entry.adds_up_cost { solution.cost } else { solution.length };
            assert_eq!(
                (end.is_goal, end.expanded as u64, end.generated, end.node.g.value()),
                (true, solution.nodes_expanded, solution.nodes_generated, g.into()),
                "{recipe:?}"
            );
            assert_eq!(explorer.csv(0..usize::MAX).lines().count(), explorer.steps() + 1);
            for step in (0..explorer.steps()).step_by(7).take(400) {
                let (moment, next) = (explorer.moment(step, 99), explorer.moment(step + 1, 0));
                if moment.bound.is_some() {
                    assert!(
                        explorer.moment(step, 1).list[0].id == moment.node.id
                            && Some(moment.node.f) <= moment.bound
                    );
                    assert!(
                        recipe.cost.is_some()
                            || moment.list.len() == moment.node.g.value() as usize + 1
                    );
                } else {
                    assert_eq!(
                        moment.list[0].id, next.node.id,
                        "{recipe:?} takes the head of its open list"
                    );
                }
            }
        }
    }
}

#[test]
fn the_explorer_tells_what_a_beam_drops_and_a_limit_cuts_off() {
    let beam =
        explore("813402765", Recipe { beam_width: Some(2), ..Recipe::of(Algorithm::Beam, None) });
    let told = [1, 2, 3].map(|step| beam.moment(step, 0)).map(|now| (now.dropped, now.list_length));
    assert_eq!(told, [(0, 4), (2, 3), (0, 4)]);

    let limited =
        explore("813402765", Recipe { depth_limit: Some(1), ..Recipe::of(Algorithm::Dfs, None) });
    let end = limited.moment(usize::MAX, 0);
    assert_eq!((limited.steps(), end.is_cut_off, end.expanded, end.list_length), (5, true, 1, 0));
    assert!(end.neighbours.is_empty() && !limited.is_solved);
}

#[test]
fn an_improved_neighbour_leaves_no_outdated_entry_in_the_open_list() {
    let explorer = explore("867254301", Recipe::of(Algorithm::AStar, Heuristic::Manhattan));
    let step = (1..explorer.steps())
        .find(|&step| {
            explorer.moment(step, 0).neighbours.iter().any(|next| next.fate == Fate::Improved)
        })
        .unwrap();
    let moment = explorer.moment(step, usize::MAX);
    let improved = moment.neighbours.iter().find(|next| next.fate == Fate::Improved).unwrap();
    assert_eq!(moment.list.iter().filter(|node| node.board == improved.board).count(), 1);
}

#[test]
fn a_search_too_long_to_record_is_cut_short() {
    let explorer = explore("867254301", Recipe::of(Algorithm::IdaStar, Heuristic::Misplaced));
    assert_eq!((explorer.is_solved, explorer.steps()), (false, 200_000));
}

#[test]
fn one_breadth_first_search_has_the_counts_of_a_search_from_each_board() {
    let goal = Goal::Ordered.board(Default::default()).unwrap();
    for blank in [0, 4, 7] {
        let boards = (0..).map(|seed| crate::support::random(goal.size(), Goal::Ordered, seed));
        let starts = Vec::from_iter(boards.filter(|board| board.blank() == blank).take(5));
        for (start, together) in starts.iter().zip(classroom::breadth_first::counts(&starts, &goal))
        {
            let alone = solve(start, &SolveOptions::default().algorithm(Algorithm::Bfs)).unwrap();
            assert_eq!(
                (together.expanded, together.generated),
                (alone.nodes_expanded, alone.nodes_generated)
            );
        }
    }
}

#[test]
fn the_study_gives_the_textbook_figures() {
    let start = |per_depth| Study::start(Sample { per_depth, seed: 1, heuristic: None }, &tools());
    let mut study = start(40).unwrap();
    while study.rows.len() < 24 {
        study.step().unwrap();
    }
    let [bfs, misplaced, manhattan, exact] =
        [0, 1, 2, 5].map(|method| study.rows[23].means[method].expanded);
    let means = &study.rows[23].means;
    assert!(means.iter().all(|mean| mean.generated > mean.expanded));
    assert!(means.is_sorted_by(|weaker, stronger| weaker.branching > stronger.branching));
    assert!((1.2..1.3).contains(&means[2].branching), "{means:?}");
    assert!(
        bfs > 100_000.0
            && (11_000.0..15_000.0).contains(&misplaced)
            && (700.0..1100.0).contains(&manhattan)
            && exact == 24.0,
        "{:?}",
        study.rows[23]
    );
    assert_eq!(study.rows[0].boards, 2);
    assert!(start(0).is_err() && start(25_001).is_err());
}

#[test]
fn every_tie_break_lands_in_the_range() {
    let manhattan = &ties(&board("724506831"), &Goal::Ordered)[0];
    assert_eq!((manhattan.range.ours, manhattan.range.first_in), (99, 282));
    let easy = &ties(&board("103426758"), &Goal::Ordered)[0];
    assert_eq!((easy.range.fewest, easy.range.most), (3, 3));
    for seed in 0..20 {
        let both = ties(&random(size(3, 3), Goal::Spiral, seed), &Goal::Spiral);
        assert!(
            both.len() == 2
                && both.iter().map(|it| it.range).all(|count| [count.ours, count.first_in]
                    .iter()
                    .all(|nodes| (count.fewest..=count.most).contains(nodes))),
            "{both:?}"
        );
    }
}

#[test]
fn the_branching_factor_is_that_of_an_even_tree() {
    assert!((effective_branching(1 + 2 + 4 + 8, 3).unwrap() - 2.0).abs() < 1e-9);
    assert_eq!(effective_branching(1, 0), None);
}

#[test]
fn a_review_finds_the_wasted_moves_and_better_ones() {
    for text in ["103426758", "1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15"] {
        let moves = vec![Down, Left, Right, Down, Right];
        assert!(replay(board(text), &moves).is_goal(&Goal::Ordered));
        let played = PlayedGame { start: board(text), goal: Goal::Ordered, moves };
        let review = Review::run(played, &tools(), || false).unwrap();
        assert_eq!(review.distances, [3, 2, 3, 2, 1, 0]);
        assert!(
            review
                .wasted
                .iter()
                .map(|waste| (waste.index, waste.played.direction, waste.better.direction))
                .eq([(2, Left, Down)])
        );
    }
}
