#pragma once

#include "core/base/ProgressCallback.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace micmend {

/// These write to standard output.
void printText(const QString& text); ///< without a line break
void printLine(const QString& text = {});
void printJson(const QJsonObject& json);

/// Prints `rows` in columns: the first left-aligned, the others right-aligned.
void printTable(const std::vector<QStringList>& rows);

/// Throws `Error` if anything printed to standard output was lost, as on a full disk.
void requireStandardOutputWritten();

/// These write to standard error.
void printNote(const QString& text);
void printWarnings(const QStringList& warnings);
void printError(const QString& text);

/// Returns a callback that prints the progress of `task` to standard error, first after 2 s and then every 3
/// to 60 s.
ProgressCallback makeConsoleProgress(const QString& task);

} // namespace micmend
