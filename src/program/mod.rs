//! Compiles a student's program and runs it in the sandbox, case by case.
//!
//! `convention` and `plan` decide how a source is started: by its `main`, or by a call to a function. `families` lays
//! its files out with a driver, `compile` builds them, and an `executor` runs the result. A `Runner` holds what all the
//! programs of a run share, and a `builder` what those of one language do. `cached` stands before all this, and skips what
//! an earlier run has done. Only `convention` and `demand` know anything of knights.
//! `shortcuts` makes compiling and starting cheaper, with a `kit` and by `linking` statically.
//!
//! `printout` and `warnings` give a person what a program printed, and what its compiler suspects.
//!
//! The drivers in `drivers/` are the judge's own, which call a function or, as a `host`, keep a whole program's runtime
//! warm. `beside_driver` and `driven` deal with the instructor's, which is a problem's `driver`.

mod bare;
mod beside_driver;
mod builder;
mod cached;
mod call;
mod compile;
mod compiler_failure;
pub(crate) mod convention;
mod crash;
mod definition;
mod demand;
mod driven;
mod executor;
mod families;
mod family;
mod host;
mod installation;
mod kit;
mod language;
mod linking;
mod near_miss;
mod pattern;
mod plan;
mod printout;
mod runner;
mod shortage;
mod shortcuts;
mod source;
mod staging;
mod toolchain;
mod traces;
mod warnings;

pub(crate) use cached::{Program, Worker};
pub(crate) use call::{EntryPoint, Returned};
pub(crate) use demand::Demand;
pub(crate) use driven::{Driven, FailedRun};
pub(crate) use executor::{CaseInput, CaseRun, Worth};
pub(crate) use language::{Language, Languages};
pub(crate) use near_miss::NearMiss;
pub(crate) use plan::{Plan, Start};
pub(crate) use printout::{LiveEvent, Onlooker};
pub(crate) use runner::{BuildError, Runner, RunnerSettings, ToolFailure};
pub(crate) use source::SourceFile;
pub(crate) use traces::Traces;
