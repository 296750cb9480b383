#include "base/uq-error.h"

G_DEFINE_QUARK (uq_error_quark, uq_error)
