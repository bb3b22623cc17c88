mod scenarios;
mod stat_blocks;
