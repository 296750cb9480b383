#pragma once

/* Sets up the locale and the translations. Each program calls this first. To run one that is not
 * installed, set UQ_LOCALE_DIR in the environment to the folder of the translations. */
void uq_locale_set_up (void);
