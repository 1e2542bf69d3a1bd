# Deletes expired pictures once a day. It does nothing until the repository has both secrets.
name: Sweep

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sweep:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    env:
      IS_SET_UP: ${{ secrets.SUPABASE_URL != '' && secrets.SUPABASE_SECRET_KEY != '' }}
    steps:
      - if: env.IS_SET_UP == 'true'
        uses: actions/checkout@v4
      - if: env.IS_SET_UP == 'true'
        uses: actions/setup-node@v4
        with:
          node-version: 24
      - if: env.IS_SET_UP == 'true'
        run: npm ci --ignore-scripts
      # The script itself, since `./run sweep` would compile the build tools first.
      - if: env.IS_SET_UP == 'true'
        run: node scripts/sweep.ts "$SUPABASE_URL"
        env:
          SUPABASE_URL: ${{ secrets.SUPABASE_URL }}
          SUPABASE_SECRET_KEY: ${{ secrets.SUPABASE_SECRET_KEY }}
