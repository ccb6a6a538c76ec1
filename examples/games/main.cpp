// Plays a horde and an MMO zone. horde.cpp and mmo.cpp are the parts to lift into a game.
#include "tick_report.hpp"

#include <cstdint>

int main() { game::report_ticks(SIZE_MAX); }
