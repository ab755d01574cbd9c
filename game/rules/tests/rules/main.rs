mod blast;
mod bots;
mod levels;
mod properties;
mod records;
mod sketch;
mod solver;
