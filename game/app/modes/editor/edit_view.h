/* What the editor shows and says of the level. */
#ifndef APP_MODES_EDITOR_EDIT_VIEW_H
#define APP_MODES_EDITOR_EDIT_VIEW_H

#include "app/modes/editor/editor_state.h"

void edit_draw(App *app, EditorState *editor, Frame *frame);
/* Fills `view` with an extent, not empty, of the drawing that is shown, and with those of its
 * marks and overlays that are in `marks`. False when memory runs out. */
bool edit_fill_view(const EditorState *editor, DrawingView *view, Extent extent, uint32_t marks);

/* Adds the verdict and the figures that go with it, as one line that is not ended. */
void edit_add_verdict(const EditorState *editor, Language language, Buffer *out);
/* Adds lines that tell all that the overlays show. */
void edit_add_findings(const EditorState *editor, Language language, Buffer *out);

#endif
