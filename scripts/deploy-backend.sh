#!/bin/sh
# The backend's part of a build on Amplify Hosting. A build that only publishes content finds its
# commit deployed already, and needs nothing but the backend's description.
set -eu

DEPLOYED_COMMIT=$(git rev-parse HEAD)
# amplify/backend.ts writes it into the outputs.
export DEPLOYED_COMMIT

# Before the first deploy there are no outputs to fetch.
if npx ampx generate outputs --branch "$AWS_BRANCH" --app-id "$AWS_APP_ID" &&
  grep -q "\"$DEPLOYED_COMMIT\"" amplify_outputs.json; then
  echo "The backend of $DEPLOYED_COMMIT is deployed already."
else
  npx ampx pipeline-deploy --branch "$AWS_BRANCH" --app-id "$AWS_APP_ID"
fi
