//! `puzzle8 compare`.

use classroom::report::{method_row, solution_row};
use eight_puzzle::{Algorithm, Board, Cost, Error, Goal, Solution};
use game::console::{comparison as comparison_screen, screens};
use serde::Serialize;
use solver::comparison::{Analysis, ComparisonResult, HEURISTICS, IsBest, RowCost, methods};
use solver::limits::TimeBudget;
use solver::recipe::Recipe;
use solver::search_job::{SearchJob, SearchResult, SearchTask};

use crate::input::Place;
use crate::output::{Format, Json, Printed, STRONG, Status, aligned};
use crate::solution::{best, complaint, depth_title, title};
use crate::solve::{each_board, json_at, row_at};
use crate::{args, cache};

/// A longer formula goes under the table, or it would widen every row.
const LONGEST_NAME: usize = 40;

/// The sheet's two heuristics, under one algorithm.
#[derive(Serialize)]
struct Both<'a> {
    manhattan: Json<'a, Solution>,
    misplaced: Json<'a, Solution>,
    analysis: String,
    goal: Goal,
}

#[derive(Serialize)]
struct Any<'a> {
    methods: Vec<Row<'a>>,
    goal: Goal,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Solved(&'a Solution),
    Failed {
        #[serde(flatten)]
        error: Json<'a, Solution>,
        algorithm: Algorithm,
        heuristic: Option<String>,
    },
}

pub fn run(args: args::Compare) -> anyhow::Result<Status> {
    let format = Format::from(&args.format);
    let recipes = methods(&args.algorithm, &args.heuristic, &args.rules.recipe())?;
    let (time_budget, max_nodes) =
        (TimeBudget::Limit(args.limits.time_limit), args.limits.max_nodes);
    each_board(
        &args.boards,
        None,
        &args.format,
        format == Format::Csv,
        move |place, board, goal| {
            let compared = board.clone().and_then(|board| {
                let search = |recipe: &Recipe| {
                    cache::run::<SearchJob>(SearchTask {
                        board,
                        goal,
                        recipe: recipe.clone(),
                        time_budget,
                        max_nodes,
                    })
                };
                Ok(Outcome {
                    place,
                    board,
                    goal,
                    recipes: &recipes,
                    searches: recipes.iter().map(search).collect::<Result<_, _>>()?,
                })
            });
            match compared {
                Ok(outcome) => outcome.printed(format),
                Err(error) => {
                    let (board, refusal) = (board.ok(), Err(error));
                    let text = match format {
                        Format::People => {
                            Err(complaint(place, refusal.as_ref().err(), board, &goal))
                        }
                        Format::Json => Ok(json_at(place, None, Json::new(&refusal, place))),
                        Format::Csv => Ok(row_at(
                            place,
                            solution_row(place.line, board.as_ref(), &goal, &refusal),
                        )),
                    };
                    Printed::new(text, &refusal, place)
                }
            }
        },
    )
}

/// One board's searches.
struct Outcome<'a> {
    place: &'a Place,
    board: Board,
    goal: Goal,
    recipes: &'a [Recipe],
    searches: Vec<SearchResult>,
}

impl Outcome<'_> {
    fn printed(&self, format: Format) -> Printed {
        let Self { place, board, goal, .. } = *self;
        let answers: Vec<_> = self.searches.iter().map(SearchResult::answer).collect();
        let rows = || self.recipes.iter().zip(&answers);
        let json = |answer| Json::new(answer, place);
        let title = || title(place, &board, &goal, answers.iter().flatten().next());
        let is_the_sheets = self.recipes[0].is_usual_astar();
        let text = match (format, self.pair()) {
            (Format::People, Some(pair)) if is_the_sheets => {
                let [one, other] = pair.searches.each_ref().map(|search| search.progress.taken);
                let taken = format!(
                    "Nodes taken: {one} with Manhattan Distance, and {other} with Misplaced Tiles."
                );
                format!("{}{}\n{taken}\n\n", title(), comparison_screen::screen(&pair))
            }
            (Format::People, _) => format!("{}\n{}\n", title(), self.table(&answers)),
            (Format::Csv, _) => rows()
                .map(|(recipe, answer)| {
                    method_row(place.line, Some(&board), &goal, Some(recipe), answer)
                })
                .map(|row| row_at(place, row))
                .collect(),
            (Format::Json, Some(pair)) => {
                // The sheet's explanation is true only of A*.
                let [one, other] = pair.searches.each_ref().map(|search| search.progress.expanded);
                let analysis = match is_the_sheets {
                    true => comparison_screen::analysis(&pair.analysis).replace('\n', " "),
                    false => format!(
                        "Nodes expanded: {one} with Manhattan Distance, and {other} with Misplaced Tiles."
                    ),
                };
                let rest = Both {
                    manhattan: json(&answers[0]),
                    misplaced: json(&answers[1]),
                    analysis,
                    goal,
                };
                json_at(place, Some(board), rest)
            }
            (Format::Json, None) => {
                let methods = rows().map(|(recipe, answer)| match answer {
                    Ok(solution) => Row::Solved(solution),
                    Err(_) => Row::Failed {
                        error: json(answer),
                        algorithm: recipe.info().algorithm,
                        heuristic: recipe.heuristic_used().map(|heuristic| heuristic.to_string()),
                    },
                });
                json_at(place, Some(board), Any { methods: methods.collect(), goal })
            }
        };
        Printed {
            error: answers.iter().find_map(|it| Some(format!("{place}: {}", it.as_ref().err()?))),
            text: Ok(text),
            preface: String::new(),
            status: answers.iter().map(Status::of).fold(Status::Success, Status::max),
        }
    }

    /// If it is of the sheet's two heuristics under one algorithm.
    fn pair(&self) -> Option<ComparisonResult> {
        let expected = HEURISTICS.map(|name| Recipe { heuristic: Some(name), ..self.recipes[0] });
        let searches: [SearchResult; 2] =
            self.searches.clone().try_into().ok().filter(|_| self.recipes == expected)?;
        Some(ComparisonResult {
            heuristics: HEURISTICS,
            analysis: Analysis::of(&searches),
            searches,
        })
    }

    fn table(&self, answers: &[Result<Solution, Error>]) -> String {
        let cost = self.recipes[0].cost.unwrap_or_default();
        let costs: Vec<_> = answers.iter().flatten().map(RowCost::from).collect();
        let heading = [
            "Method",
            "Moves",
            "Cost",
            "Best",
            "Expanded",
            "Generated",
            "Taken",
            "Peak open",
            depth_title(cost),
            "Seconds",
        ];
        let (mut rows, mut notes) = (vec![heading.map(str::to_owned).to_vec()], String::new());
        let mut formulas = 0;
        for ((recipe, search), answer) in self.recipes.iter().zip(&self.searches).zip(answers) {
            let algorithm = recipe.info().name;
            let name = match recipe.heuristic_used().map(|heuristic| heuristic.to_string()) {
                None => algorithm.to_owned(),
                Some(heuristic) if heuristic.len() <= LONGEST_NAME => {
                    format!("{algorithm} {heuristic}")
                }
                Some(formula) => {
                    formulas += 1;
                    notes += &format!("Formula {formulas} is {formula}\n");
                    format!("{algorithm} formula {formulas}")
                }
            };
            let found = answer.as_ref().map_or(["-"; 3].map(str::to_owned), |found| {
                let is_best = match RowCost::from(found).is_best_among(&costs) {
                    IsBest::Yes => "yes",
                    IsBest::No => "no",
                    IsBest::Unproven => "?",
                };
                [found.length.to_string(), found.cost.to_string(), is_best.to_owned()]
            });
            if let Err(error) = answer {
                notes += &format!("{name}: {error}\n");
            }
            let work = search.progress;
            let counts =
                [work.expanded, work.generated, work.taken, work.peak_open, work.max_depth.into()]
                    .map(|count| count.to_string());
            rows.push([&[name][..], &found, &counts, &[screens::seconds(work.seconds)]].concat());
        }
        if cost == Cost::Moves {
            rows.iter_mut().for_each(|row| drop(row.remove(2)));
        } else if self.recipes.iter().any(|recipe| !recipe.info().adds_up_cost) {
            notes += "bfs, dfs and beam count g in moves, whatever they cost.\n";
        }
        let lines = aligned(&rows);
        let key =
            format!("Best is whether the solution is a {} one, and ? is unproven.", best(cost));
        format!("{STRONG}{}{STRONG:#}\n{}\n\n{notes}{key}\n", lines[0], lines[1..].join("\n"))
    }
}
