#pragma once

#include "core/study/StudyResult.h"

#include <QJsonObject>

namespace micmend {

// JSON conversion of study file records. The parse functions throw `Error` on an invalid record.

QJsonObject toJson(const DatasetRequest& request);
DatasetRequest parseDatasetRequest(const QJsonValue& json);

QJsonObject toJson(const RecoveryRequest& request);
RecoveryRequest parseRecoveryRequest(const QJsonValue& json);

QJsonObject toJson(const StudyHeader& header);
StudyHeader parseStudyHeader(const QJsonObject& json);

QJsonObject toJson(const ClipResult& clipResult);
ClipResult parseClipResult(const QJsonObject& json, const StudyHeader& header);

} // namespace micmend
