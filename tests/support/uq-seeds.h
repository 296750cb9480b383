#pragma once

/* Scales a property test's count of seeds, or a count that grows with it. Sanitizers make the code
 * some four times slower, and need each path only once, so they get a third. */
#ifdef __SANITIZE_ADDRESS__
#define SCALED(count) ((count) / 3)
#else
#define SCALED(count) (count)
#endif
