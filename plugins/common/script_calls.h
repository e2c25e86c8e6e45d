/* Marks the functions by which WebAssembly and a page's script call each other. Other compilers
 * only check this code. */
#ifndef COMMON_SCRIPT_CALLS_H
#define COMMON_SCRIPT_CALLS_H

#define FOR_SCRIPT __attribute__((used, visibility("default")))
#ifdef __wasm__
#define FROM_SCRIPT(name) __attribute__((import_module("script"), import_name(#name)))
#else
#define FROM_SCRIPT(name)
#endif

#endif
