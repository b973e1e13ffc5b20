//! A method as someone asks for it, and whether that makes sense.

use board::option::OptionError;
use board::{Cost, Error, Result};
use search::algorithms::rules::{Order, Rules, Ties};
use search::algorithms::weighted::Weighted;
use search::heuristics::number::Decimal;
use serde::{Deserialize, Serialize};

use crate::Heuristic;
use crate::catalogue::{ALGORITHMS, Algorithm, AlgorithmInfo, Parameter};
use crate::error::SolverError;

/// The greatest weight.
pub const MAX_WEIGHT: u32 = 1000;
/// The widest beam, and the deepest limit.
pub const MAX_PARAMETER: u32 = 1_000_000;

/// Whatever is left out has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Recipe {
    pub algorithm: Option<Algorithm>,
    pub heuristic: Option<Heuristic>,
    pub weight: Option<f64>,
    pub beam_width: Option<u32>,
    pub depth_limit: Option<u32>,
    pub order: Option<Order>,
    pub ties: Option<Ties>,
    pub cost: Option<Cost>,
}

impl Recipe {
    /// An algorithm and a heuristic, under the usual rules.
    pub fn of(algorithm: Algorithm, heuristic: impl Into<Option<Heuristic>>) -> Self {
        Self { algorithm: Some(algorithm), heuristic: heuristic.into(), ..Self::default() }
    }

    /// Whether it leaves the choice of a method to us.
    pub fn names_no_method(&self) -> bool {
        self.algorithm.is_none()
            && self.heuristic.is_none()
            && self.rules().is_ok_and(|rules| rules == Rules::USUAL || rules.cost == Cost::Pushes)
    }

    /// What it counts.
    pub fn cost(&self) -> Cost {
        self.cost.unwrap_or_default()
    }

    /// Whether it is A* under the usual rules. To state a default changes nothing.
    pub fn is_usual_astar(&self) -> bool {
        self.info().algorithm == Algorithm::AStar && self.rules() == Ok(Rules::USUAL)
    }

    /// Whether it ends with a proof, if its heuristic never overestimates.
    pub(crate) fn proves(&self) -> bool {
        let is_bounded =
            |rules: Rules| Weighted(rules.weight).is_bound() && rules.cost == self.cost();
        self.info().proves_shortest && self.rules().is_ok_and(is_bounded)
    }

    /// The algorithm, which by default is A*.
    pub fn info(&self) -> &'static AlgorithmInfo {
        self.algorithm.unwrap_or(Algorithm::AStar).info()
    }

    /// The heuristic, if the algorithm takes one. By default it is Manhattan distance.
    pub fn heuristic_used(&self) -> Option<&Heuristic> {
        self.info()
            .takes_heuristic
            .then(|| self.heuristic.as_ref().unwrap_or(&Heuristic::Manhattan))
    }

    /// The parameters that are given.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = Parameter> {
        let given = [
            self.weight.map(|_| Parameter::Weight),
            self.beam_width.map(|_| Parameter::BeamWidth),
            self.depth_limit.map(|_| Parameter::DepthLimit),
            self.ties.map(|_| Parameter::Ties),
        ];
        given.into_iter().flatten()
    }

    /// The same with another algorithm, and without whatever that one has no use for.
    pub fn for_algorithm(&self, algorithm: Algorithm) -> Self {
        let takes = |parameter| algorithm.info().parameters.contains(&parameter);
        Self {
            algorithm: Some(algorithm),
            heuristic: self.heuristic.clone().filter(|_| algorithm.info().takes_heuristic),
            weight: self.weight.filter(|_| takes(Parameter::Weight)),
            beam_width: self.beam_width.filter(|_| takes(Parameter::BeamWidth)),
            depth_limit: self.depth_limit.filter(|_| takes(Parameter::DepthLimit)),
            ties: self.ties.filter(|_| takes(Parameter::Ties)),
            ..*self
        }
    }

    /// Refuses a value out of range, and an option that the algorithm has no use for.
    pub fn check(&self) -> Result<()> {
        self.rules().map(drop)
    }

    /// The rules of its search.
    pub fn rules(&self) -> Result<Rules> {
        let (info, usual) = (self.info(), Rules::USUAL);
        let named =
            [self.algorithm.map(|_| "algorithm"), self.heuristic.as_ref().map(|_| "heuristic")];
        let mut given = named
            .into_iter()
            .flatten()
            .chain(self.order.map(|_| "order"))
            .chain(self.parameters().map(Into::into));
        given.try_for_each(|option| refuse_pushes(self.cost(), option))?;
        if let Some(unused) = self.parameters().find(|given| !info.parameters.contains(given)) {
            return Err(self.no_use(unused.into(), |other| other.parameters.contains(&unused)));
        }
        // `bfs` passes over a name or a formula, as documented. To ignore a function would hide a mistake.
        let is_function = matches!(self.heuristic, Some(Heuristic::Function(_)));
        if is_function || self.heuristic.is_some() && info.algorithm != Algorithm::Bfs {
            self.check_takes_heuristic()?;
        }
        within(Parameter::Weight, self.weight, 0, MAX_WEIGHT)?;
        within(Parameter::BeamWidth, self.beam_width, 1, MAX_PARAMETER)?;
        within(Parameter::DepthLimit, self.depth_limit, 0, MAX_PARAMETER)?;
        let ties = match (info.algorithm, self.ties.unwrap_or_default()) {
            (Algorithm::Dfs, _) => Ties::Lifo,
            // Here h can't part nodes that tie.
            (Algorithm::Bfs | Algorithm::Ucs | Algorithm::Beam, Ties::LowH) => Ties::Fifo,
            (_, ties) => ties,
        };
        Ok(Rules {
            order: self.order.unwrap_or(usual.order).checked()?,
            cost: self.cost.filter(|_| info.adds_up_cost).unwrap_or_default(),
            ties,
            weight: self.weight.and_then(Decimal::new).unwrap_or(usual.weight),
            beam_width: self.beam_width.unwrap_or(usual.beam_width),
            depth_limit: self.depth_limit,
        })
    }

    pub(crate) fn check_takes_heuristic(&self) -> Result<()> {
        match self.info().takes_heuristic {
            true => Ok(()),
            false => Err(self.no_use("heuristic", |other| other.takes_heuristic)),
        }
    }

    fn no_use(&self, option: &'static str, takes: impl Fn(&AlgorithmInfo) -> bool) -> Error {
        let users: Vec<_> =
            ALGORITHMS.iter().filter(|other| takes(other)).map(|other| other.name).collect();
        SolverError::NoUse { option, algorithm: self.info().name.into(), users: users.join(", ") }
            .into()
    }
}

/// For what only a search by name has. Those pay for moves one by one.
pub fn refuse_pushes(cost: Cost, option: &'static str) -> Result<()> {
    if cost == Cost::Pushes { Err(SolverError::PushesByMethod { option }.into()) } else { Ok(()) }
}

fn within(
    parameter: Parameter,
    value: Option<impl Into<f64>>,
    least: u32,
    most: u32,
) -> Result<()> {
    match value.is_none_or(|value| (least.into()..=most.into()).contains(&value.into())) {
        true => Ok(()),
        false => {
            Err(OptionError::OutOfRange { option: parameter.into(), least, most: most.into() }
                .into())
        }
    }
}
