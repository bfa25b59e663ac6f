import { delimiter } from 'node:path';
import { quoteWord } from '../../model/command.js';
import { firstInPath, installListeners } from '../listener-settings.js';
import { shellShim } from '../listener-shim.js';
import { EVERY_SCOPE, type Listener } from '../listener.js';

const RUNNERS = ['pytest', 'unittest', 'django'];
const LAUNCHERS = 'pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch'.split(' ');

export const pythonListener: Listener = {
  runners: RUNNERS,
  scopes: { pytest: [...EVERY_SCOPE, 'affected'] },
  attach: (attachment) => firstInPath('PYTHONPATH', installListeners('python', attachment), attachment),
};

/** Puts the listener back after `PYTHONPATH=src pytest`. Builds may note where `python` is, so not for any command. */
export const pythonPathKeeper: Listener = {
  runners: RUNNERS,
  onlyWhenKnown: true,
  attach(attachment) {
    // The listener before this one has put its folder first.
    const folder = quoteWord(attachment.env.PYTHONPATH?.split(delimiter)[0] ?? '');
    const body = `case :$PYTHONPATH: in *:${folder}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${folder}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;
    return shellShim({ name: 'shim-python', programs: LAUNCHERS, body }, attachment);
  },
};
