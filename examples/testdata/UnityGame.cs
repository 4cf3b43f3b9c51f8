// Stands in for a Unity game: UnityGame PORT FOLDER. It prints what the client gave it.
using System;
using System.Globalization;
using System.Threading;
using Camtui;

static class UnityGame
{
    static void Main(string[] args)
    {
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        commas.NumberFormat.NumberDecimalSeparator = ",";
        Thread.CurrentThread.CurrentCulture = commas;

        using (var recorder = new Recorder(args[1]))
        using (var connection = new Connection(int.Parse(args[0])) { PatienceMs = 900 })
        {
            connection.Refused += why => Console.WriteLine("refused " + why);
            for (int frame = 0; frame <= 120; frame++)
            {
                double t = frame / 60.0;
                var row = new Row(t).Point("player", 1.5, 0, 2 * t).Number("look.yaw", 90).Word("note", "a \"b\"\n\\ é");
                recorder.Write(row);
                Print(connection.Ask(row));
                if (frame == 60) connection.Ask(new Row(t).Word("player.x", "left").Number("player.y", 0).Number("player.z", 0));
            }
        }
    }

    static void Print(Pose pose)
    {
        Console.WriteLine(pose == null ? "own camera" : string.Format(CultureInfo.InvariantCulture,
            "pose {0} {1} {2} {3} {4} {5} {6}", pose.Time, pose.X, pose.Y, pose.Z, pose.QY / pose.QW, pose.VerticalFov, pose.Rig));
    }
}
