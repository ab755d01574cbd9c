mod blast;
mod levels;
mod properties;
mod records;
mod sketch;
mod solver;
