#include "formats/import/uq-input.h"

void
uq_input_notify (const UqInput *self, char *notice)
{
  if (g_ptr_array_find_with_equal_func (self->notices, notice, g_str_equal, NULL))
    g_free (notice);
  else
    g_ptr_array_add (self->notices, notice);
}
