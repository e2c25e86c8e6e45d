#ifndef SOLVER_ADVICE_H
#define SOLVER_ADVICE_H

#include "solver/choices.h"

/* The advisor's pick of the choices that are not taken, or NULL. */
Choice *advice_of(Advisor advisor, const Choices *choices, Worker *worker, const Position *position,
                  Way way);

#endif
