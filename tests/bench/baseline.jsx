// The page that Duelz is measured against: one field and one call, on the usual stack.

import { createClient } from "@supabase/supabase-js";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";

const supabase = createClient(process.env.URL, process.env.KEY);

function Home() {
  const [isSeated, setSeated] = useState(false);
  const join = async (event) => {
    event.preventDefault();
    await supabase.rpc("look_up_room", { code: "KXRT" });
    setSeated(true);
  };
  return (
    <form className={isSeated ? "versus" : ""} onSubmit={join}>
      <input id="name" />
    </form>
  );
}

createRoot(document.getElementById("main")).render(
  <RouterProvider router={createBrowserRouter([{ path: "/", element: <Home /> }])} />,
);
