#pragma once

#include <gio/gio.h>

/* Reads whole files, from the disk or from the program's resources. The caller owns
 * every result. */

/* Reads a whole file, or refuses one past UQ_MAX_FILE_BYTES. Errors do not name the file. */
GBytes *uq_file_read (const char *path, GError **error);

/* Returns @bytes as a string without a byte-order mark. Fails if they are not UTF-8. */
char *uq_text_decode (GBytes *bytes, GError **error);

/* Reads a file with uq_file_read() and decodes it with uq_text_decode(). */
char *uq_text_file_read (const char *path, GError **error);

/* Returns the text of a resource such as "symbols/column.svg", or NULL if there is none. */
char *uq_resource_read (const char *name);

/* Returns the sorted paths of the files that end in @suffix, in @folder of the user's Underquill
 * data. */
GStrv uq_user_files_list (const char *folder, const char *suffix);

/* Puts the file's name in front of @error's message. */
void uq_error_name_file (GError **error, const char *path);
