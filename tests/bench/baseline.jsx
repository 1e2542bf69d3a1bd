// The page that Duelz is measured against: one button on the usual stack.

import { createClient } from "@supabase/supabase-js";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";

const supabase = createClient(location.origin, "key");
const home = (
  <button id="name" type="button" onClick={() => supabase.rpc("ping")}>
    Ping
  </button>
);

createRoot(document.getElementById("main")).render(
  <RouterProvider router={createBrowserRouter([{ path: "/", element: home }])} />,
);
