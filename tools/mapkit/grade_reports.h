/* The forms in which mapkit grade gives its results. Each adds to `out`. */
#ifndef MAPKIT_GRADE_REPORTS_H
#define MAPKIT_GRADE_REPORTS_H

#include "grading.h"

typedef void GradeReport(Buffer *out, const Grading *grading, Language language);
GradeReport grade_add_text, grade_add_json, grade_add_csv, grade_add_page;

/* ---- grade_text.c: what the others share with the text ---- */

/* Fills `names` with the first few other players who have the same pushes, and counts those. */
size_t grade_find_twins(const Grading *grading, const Graded *best, Span names[MOST_TWINS_NAMED]);

/* These add lines of printable text: what is to be said of a player's best solution of a level, of
 * the player's work as a whole, and of who and what was not graded. */
void grade_add_marks(Buffer *out, const Grading *grading, const Graded *best, Language language);
void grade_add_remarks(Buffer *out, const Grading *grading, const Entrant *entrant,
                       Language language);
void grade_add_absences(Buffer *out, const Grading *grading, Language language);

#endif
