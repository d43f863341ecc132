#pragma once

#include <new>
#include <stdexcept>

#include "protocol.h"

namespace kata_probe {

// Calls take(cause, text) for the exception that is being handled.
template <class Take>
void describe_exception(const Take& take) {
    try {
        throw;
    } catch (const std::out_of_range& error) {
        take(Cause::out_of_range, error.what());
    } catch (const std::bad_alloc&) {
        take(Cause::bad_alloc, "");
    } catch (const std::exception& error) {
        take(Cause::exception, error.what());
    } catch (const char* text) {
        take(Cause::exception, text);
    } catch (...) {
        take(Cause::exception, "something that is not a std::exception");
    }
}

}  // namespace kata_probe
