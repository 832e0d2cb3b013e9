mod endings;
mod figures;
mod properties;
mod reference;
mod refusals;
mod size_limit;
