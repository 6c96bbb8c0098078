#pragma once

// Converts a Measurement to the contents of tables and plots.

#include "core/measurement/Measurement.h"
#include "widgets/DataTable.h"
#include "widgets/LinePlot.h"

namespace micmend {

/// The audio to measure.
struct MeasurementSource {
    RecordingPtr recording = nullptr; ///< null clears the pages
    IndexRange selection = {};        ///< samples; the whole recording if empty
    QStringList trackNames = {};      ///< by channel; may be empty

    /// Translated, such as "Original" or "Repaired". The caption starts with it, so that synthesized audio is
    /// never taken for measured audio.
    QString description = {};

    bool operator==(const MeasurementSource&) const = default;
};

/// Channels count from 0, and are limited to those of the recording.
struct MeasurementSettings {
    int channel = 1; ///< emphasized in the plots
    int referenceChannel = 0;
    Index windowLength = 8192;

    /// The user's calibration: the sound pressure level of 0 dBFS. Levels are in dBFS without it.
    std::optional<double> fullScaleSplDb = std::nullopt;

    bool operator==(const MeasurementSettings&) const = default;
};

/// Returns the number of `channel`, followed by its track name if it has one.
QString formatChannelName(const MeasurementSource& source, int channel);

struct MeasurementViewData {
    QString caption;
    TableContent levels;
    TableContent delays;
    PlotContent narrowBand;
    PlotContent thirdOctaves;
    PlotContent coherence;
};

/// If `measurement` is null, the views are empty and show `placeholder`.
MeasurementViewData createMeasurementViewData(const Measurement* measurement, const MeasurementSource& source,
                                              const MeasurementSettings& settings,
                                              const QString& placeholder);

} // namespace micmend
