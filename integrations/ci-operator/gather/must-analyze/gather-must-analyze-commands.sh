#!/bin/bash
# Each step has an ARTIFACT_DIR of its own, and SHARED_DIR holds only 1 MB. So the archive is downloaded from the
# bucket, to which it was uploaded when gather-must-gather ended.
set -euo pipefail

finish() {
  if [ -z "$MUST_ANALYZE_FAIL_ON" ]; then exit 0; fi
  exit "$1"
}

case "$JOB_TYPE" in
  presubmit) job="pr-logs/pull/${REPO_OWNER}_${REPO_NAME}/${PULL_NUMBER}" ;;
  batch) job="pr-logs/pull/batch" ;;
  *) job="logs" ;;
esac
# OpenShift's Prow leaves the name of its default repository out of the path.
job="${job/\/openshift_origin\///}"
url="$MUST_ANALYZE_BUCKET_URL/$job/$JOB_NAME/$BUILD_ID/artifacts/$JOB_NAME_SAFE/gather-must-gather/artifacts/must-gather.tar"

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
download() {
  curl --fail --silent --show-error --location --retry 3 --output "$folder/must-gather.tar" "$1"
}
# The upload may drop the ".gz" from the name. must-analyze knows an archive by its content.
if ! download "$url" && ! download "$url.gz"; then
  echo "The cluster was not analyzed, because there is no must-gather at $url."
  finish 3
fi

read -r -d '' -a options <<<"$MUST_ANALYZE_ARGS" || true
status=0
must-analyze "$folder/must-gather.tar" --junit-roots-only ${MUST_ANALYZE_FAIL_ON:+--fail-on "$MUST_ANALYZE_FAIL_ON"} \
  -o "$ARTIFACT_DIR/junit_must-analyze.xml" -o "$ARTIFACT_DIR/must-analyze.html" "${options[@]}" || status=$?
finish "$status"
