#pragma once

namespace kata_probe {

// Whether the suite started this program and listens on the channel. If so, every way for the
// program to end is reported there, with the stack; see protocol.h.
bool has_channel();

// Without this a sanitizer or the standard library goes on to print its own report.
void end_quietly();

}  // namespace kata_probe
