#include <ostream>

#ifdef _LIBCPP_HAS_NO_FILESYSTEM
// As under WASI. doctest names a file stream for its option --out, which then writes nowhere.
template <>
class std::basic_fstream<char> : public std::ostream {
public:
    basic_fstream() : std::ostream(nullptr) {}
    void open(const char* /*path*/, openmode /*mode*/) {}
    bool is_open() const { return false; }
    void close() {}
};
#endif

#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
