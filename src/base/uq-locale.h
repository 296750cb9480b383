#pragma once

/* The first thing that a program does. UQ_LOCALE_DIR in the environment names the translations of
 * one that is not installed. */
void uq_locale_set_up (void);
