import { InputError as CoreInputError } from '@aoc/core';
import type * as Api from './api';
import { DAYS } from './days';
import { solverFor } from './library';

export const solve: typeof Api.solve = solverFor(DAYS);
export const InputError: typeof Api.InputError = CoreInputError;
