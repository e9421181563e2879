#pragma once

#include <cstddef>
#include <cstdint>

/// Gives the bytes to the readers of maps, tilesets, templates and Bramble's own files. Whatever they accept must
/// save, open again and save to the same bytes, in both syntaxes; if not, this throws.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size);
