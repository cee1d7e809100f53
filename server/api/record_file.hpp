// A stored match as a record file.
#pragma once

#include <string>

#include "server/api/router.hpp"
#include "server/records/record.hpp"
#include "server/records/text/encoding.hpp"
#include "server/store/store.hpp"

namespace daeguk::api {

struct RecordFile {
  records::Format format;
  records::Encoding encoding;

  // By the path's extension and the query's `encoding`.
  static Expected<RecordFile> asked_by(const Target& target);

  // Bytes that another match's may follow. From any thread.
  Expected<std::string> bytes_of(const ApiContext& context, const std::string& id,
                                 const store::StoredMatch& stored) const;
  // The two steps of that.
  Expected<records::Record> record_of(const ApiContext& context, const std::string& id,
                                      const store::StoredMatch& stored) const;
  Expected<std::string> bytes_of(const records::Record& record) const;
  // `name` needs no escaping.
  Response attachment(const std::string& name, std::string bytes) const;
};

}  // namespace daeguk::api
