// libFuzzer entry point. MICMEND_READER names the parser, which may throw only Error.

#include "tests/support/ParserRegistry.h"

#include <QTemporaryFile>

// NOLINTNEXTLINE(readability-identifier-naming): name required by libFuzzer
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    static const micmend::test::FileParser& parser =
        micmend::test::getParsers().at(qEnvironmentVariable("MICMEND_READER"));
    static QTemporaryFile file;
    if (!file.open() || !file.resize(0) ||
        file.write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(size)) < 0)
        qFatal("Cannot write the input to \"%s\"", qPrintable(file.fileName()));
    file.close();
    try {
        parser(file.fileName());
    } catch (const micmend::Error&) {
        return 0;
    }
    return 0;
}
