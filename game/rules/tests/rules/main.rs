mod blast;
mod bots;
mod drafts;
mod levels;
mod properties;
mod records;
mod sketch;
mod solver;
