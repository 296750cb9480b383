#pragma once

#include <gio/gio.h>

/* Reads a whole file, or refuses one past UQ_MAX_FILE_BYTES. Errors do not name the file. */
GBytes *uq_file_read (const char *path, GError **error);

/* @bytes as a string without a byte-order mark, or an error when they are not UTF-8. */
char *uq_text_decode (GBytes *bytes, GError **error);

/* Both of the above. */
char *uq_text_file_read (const char *path, GError **error);

/* A data file that is compiled into the program, such as "symbols/column.svg", or NULL. */
char *uq_resource_read (const char *name);

/* The paths of the user's own files that end in @suffix, in one of our data folders, sorted. */
GStrv uq_user_files_list (const char *folder, const char *suffix);

/* Puts the file's name in front of @error's message. */
void uq_error_name_file (GError **error, const char *path);
